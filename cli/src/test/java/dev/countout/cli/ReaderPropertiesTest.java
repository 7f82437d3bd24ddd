package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Runs the checks of {@link ReaderFuzz} on random inputs from a fixed seed. */
class ReaderPropertiesTest {
  @Property(seed = "15", tries = 2000)
  void anyBytesGiveAResultOrOneClearError(@ForAll("inputs") byte[] bytes) {
    ReaderFuzz.OfNumbers.fuzzerTestOneInput(bytes);
    ReaderFuzz.OfNames.fuzzerTestOneInput(bytes);
    ReaderFuzz.OfQueries.fuzzerTestOneInput(bytes);
    ReaderFuzz.OfProblems.fuzzerTestOneInput(bytes);
  }

  @Provide
  Arbitrary<byte[]> inputs() {
    Arbitrary<String> text =
        Arbitraries.of(
                "1",
                "2",
                "3",
                "000",
                "99999999",
                " ",
                " ",
                " ",
                "\n",
                "\r",
                "-",
                "+",
                ".",
                ",",
                "e",
                "^",
                "_",
                "#",
                "=",
                "at ",
                "when ",
                "survivor ",
                "３",
                "\u00a0",
                "😀",
                "{\"order\":")
            .list()
            .ofMaxSize(30)
            .map(pieces -> String.join("", pieces));
    return Arbitraries.oneOf(
        text.map(t -> t.getBytes(UTF_8)),
        text.map(t -> ("\ufeff" + t).getBytes(UTF_16LE)),
        Arbitraries.bytes().array(byte[].class).ofMaxSize(40));
  }
}
