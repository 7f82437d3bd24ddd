/** Inputs of the three problems, and seeded generators that give the same ones on every JDK. */
package dev.countout.bench.cases;
