package dev.countout.bench.compare;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * One side of a comparison.
 *
 * @param benchmarks the names of its benchmarks
 * @param sampler times one of them afresh
 */
public record Build(List<String> benchmarks, ToDoubleFunction<String> sampler) {}
