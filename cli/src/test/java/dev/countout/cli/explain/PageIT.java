package dev.countout.cli.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.logging.LogType;

/** Tests the HTML page by stepping through games in a real browser. */
class PageIT extends InBrowser {
  private static void assertShows(List<String> order, int step) {
    assertThat(texts("#history bdi")).isEqualTo(order.subList(0, step));
    assertThat(texts(".seat.gone bdi")).containsExactlyInAnyOrderElementsOf(order.subList(0, step));
    // The seat that has just left shows its count. Every earlier one shows its turn.
    List<String> marked =
        evaluate(
            "[...document.querySelectorAll('.seat.gone:not(.current)')]"
                + ".map(s => parseInt(s.querySelector('.mark').textContent) + ' ' + s.querySelector('bdi').textContent)");
    assertThat(marked)
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, step - 1).mapToObj(i -> (i + 1) + " " + order.get(i)).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "josephus 7 3",
        "josephus 1 9223372036854775807",
        "josephus 6 --steps 2,-3 --first-out 4 --reverse-every 3 --zero-based",
        "balloons 5 3 2 1 -3 -1"
      })
  void stepsToTheEndAndBack(String line) {
    List<String> order = open(line, "");
    for (int step = 1; step <= order.size(); step++) {
      click("next");
      assertShows(order, step);
      assertThat(texts("#sentence").get(0))
          .startsWith("Turn " + step)
          .contains(order.get(step - 1));
    }
    for (int step = order.size() - 1; step >= 0; step--) {
      press(Keys.ARROW_LEFT);
      assertShows(order, step);
    }
  }

  @Test
  void twoHundredSeatsFitAPhoneAndFollowTheSlider() {
    resize(360, 740);
    List<String> order = open("josephus 200 17", "");
    press(Keys.END);
    assertShows(order, 200);
    browser.findElement(By.id("slider")).sendKeys(Keys.ARROW_DOWN);
    assertShows(order, 199);
    assertThat(texts(".seat.current bdi")).containsExactly(order.get(198));
    assertThat(evaluate("[document.documentElement.scrollWidth <= innerWidth]"))
        .containsExactly("true");
  }

  @Test
  void playsAndPauses() {
    open("josephus 50 3", "");
    click("play");
    assertThat(texts("#play")).containsExactly("Pause");
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    assertThat(browser.findElement(By.cssSelector("#history li:nth-child(2) bdi")).getText())
        .isEqualTo("6");
    click("play");
    assertThat(texts("#play")).containsExactly("Play");
  }

  @Test
  void theCardsEndWhereTheSolverPutsThem() {
    String cardsFromTheTop =
        "[...document.querySelectorAll('.card')]"
            + ".sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y"
            + " || a.getBoundingClientRect().x - b.getBoundingClientRect().x).map(c => c.textContent)";
    List<String> deck = open("shuffle 40 5 2", "");
    press(Keys.ARROW_RIGHT);
    assertThat(texts(".card.lifted")).hasSize(32);
    String inFront =
        "[...document.querySelectorAll('.card')].filter(c => c.style.zIndex > 0).map(c => c.textContent)";
    assertThat(evaluate(inFront)).isEqualTo(texts(".card.lifted"));
    press(Keys.END);
    assertThat(evaluate(cardsFromTheTop)).isEqualTo(deck);
    press(Keys.HOME);
    assertThat(evaluate(cardsFromTheTop)).map(Integer::valueOf).hasSize(40).isSorted();
  }

  @Test
  void namesAreNotInterpretedAsHtml() {
    String names = "</script><img src=x>\n\"'&amp;\n/*game*/ <!--\nשרה\nbell\u0007\u202e";
    List<String> order = open("josephus 2 --names -", names);
    press(Keys.END);
    assertShows(order, 5);
    assertThat(order).contains("</script><img src=x>", "שרה");
    assertThat(texts("img")).isEmpty();
  }

  /**
   * A script that lists the elements that are hard to read: off the page, overlapping, overflowing
   * or too small.
   */
  private static final String LAYOUT_PROBLEMS =
      """
    (() => {
      const faults = [];
      const boxes = [...document.querySelectorAll('.seat, .card, #history li')].map(e => [e, e.getBoundingClientRect()]);
      const width = document.documentElement.clientWidth;
      for (const [i, [element, box]] of boxes.entries()) {
        const say = (fault) => faults.push(fault + ': ' + element.textContent);
        if (box.left < 0 || box.right > width || box.height < 12) say('off the page');
        // The order scrolls inside its own box, so its entries are compared only with each other.
        if (boxes.slice(0, i).some(([e, b]) => e.parentNode === element.parentNode && Math.min(b.right, box.right) > Math.max(b.left, box.left) + 0.5
            && Math.min(b.bottom, box.bottom) > Math.max(b.top, box.top) + 0.5)) say('overlaps');
        for (const part of [element, ...element.querySelectorAll('*')]) {
          const range = document.createRange();
          range.selectNodeContents(part);
          const text = range.getBoundingClientRect();
          if (part.textContent && (text.left < box.left || text.right > box.right)) say('spills');
          if (parseFloat(getComputedStyle(part).fontSize) < 12) say('too small');
        }
      }
      return faults;
    })()""";

  @ParameterizedTest
  @CsvSource({"1366, 768", "820, 1180", "360, 740", "844, 340"})
  void everyLabelIsWholeAndLegible(int width, int height) {
    resize(width, height);
    String extremes = "balloons 24" + " 2147483647 -2147483647".repeat(12);
    for (String line :
        List.of(
            "josephus 7 8",
            "josephus 3 --names -",
            extremes,
            "josephus 65 3",
            "josephus 200 3",
            "shuffle 200 3 2")) {

      List<String> order = open(line, pupils(25));
      assertThat(evaluate(LAYOUT_PROBLEMS)).as(line).isEmpty();
      press(Keys.END);
      assertThat(evaluate(LAYOUT_PROBLEMS)).as(line).isEmpty();
      assertThat(texts(".seat bdi, .card")).containsExactlyInAnyOrderElementsOf(order);
    }
  }

  @Test
  void saysTheRuleTheKeysAndTheLaps() {
    open("josephus 7 8", "");
    assertThat(browser.findElement(By.tagName("body")).getText())
        .contains("count to 8 (K = 8)", "clockwise", "survivor", "space plays");
    click("next");
    assertThat(texts("#sentence").get(0)).contains("1 full lap of 7, and 1 more");
    String lapsDrawn =
        "[document.getElementById('arc').getTotalLength() / document.getElementById('arc').getBBox().width > 2.5]";
    assertThat(evaluate(lapsDrawn)).containsExactly("true");
  }

  @Test
  void spacePressesTheFocusedButtonAndTheAddressKeepsTheTurn() {
    open("josephus 50 3", "");
    press(Keys.END);
    click("back");
    click("back");
    awaitAddress("#turn=48");
    browser.navigate().refresh();
    browser.manage().logs().get(LogType.PERFORMANCE);
    browser.navigate().refresh();
    assertThat(texts("#position")).containsExactly("48 / 50");
    press(Keys.HOME);
    click("next");
    browser.switchTo().activeElement().sendKeys(Keys.SPACE);
    assertThat(texts("#position")).containsExactly("2 / 50");
    assertThat(texts("#play")).containsExactly("Play");
    browser.findElement(By.id("slider")).sendKeys(Keys.SPACE);
    assertThat(texts("#play")).containsExactly("Pause");
  }

  @Test
  void aPageFromSolveNamesItsProblem() {
    open("solve cses-2163", "7 2\n");
    assertThat(text("#problem"))
        .isEqualTo("cses-2163: Josephus Problem II")
        .isEqualTo(browser.getTitle());
    open("josephus 7 3", "");
    assertThat(browser.findElement(By.id("problem")).isDisplayed()).isFalse();
  }

  /** Prints the page on A4, and returns its text. Each sheet ends with a form feed. */
  private String printed(boolean landscape) throws IOException, InterruptedException {
    assumeTrue(
        Boolean.getBoolean("browser.required") || Browser.onPath("pdftotext").isPresent(),
        "no pdftotext");
    Map<String, Object> paper =
        Map.of("paperWidth", 8.27, "paperHeight", 11.69, "landscape", landscape);
    String data = (String) browser.executeCdpCommand("Page.printToPDF", paper).get("data");
    Path pdf = Files.write(folder.resolve("page.pdf"), Base64.getDecoder().decode(data));
    Process reader = new ProcessBuilder("pdftotext", "-raw", pdf.toString(), "-").start();
    String text = new String(reader.getInputStream().readAllBytes(), UTF_8);
    assertThat(reader.waitFor()).isZero();
    return text;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSmallGamePrintsOnOneSheet(boolean landscape) throws IOException, InterruptedException {
    open("balloons 5 3 2 1 -3 -1", "", "#turn=5");
    assertThat(printed(landscape)).contains("Balloon popping", "+3").containsOnlyOnce("\f");
  }

  @ParameterizedTest
  @CsvSource({
    "josephus 3 --names -, false",
    "josephus 3 --names -, true",
    "josephus 200 3, false",
    "josephus 200 3, true"
  })
  void thePrintedPageHasTheRuleTheSeatsAndTheWholeOrder(String line, boolean landscape)
      throws IOException, InterruptedException {
    List<String> order = open(line, pupils(20).replace("민준", "Min"));
    press(Keys.END);
    String paper = printed(landscape).replaceAll("\\s", "");
    assertThat(paper)
        .contains("K=3", order.get(order.size() - 1).replace(" ", "") + "survivor")
        .doesNotContain("Back", "Play");
    for (int turn = 1; turn <= order.size(); turn++) {
      String label = Pattern.quote(order.get(turn - 1).replace(" ", ""));
      assertThat(paper)
          .as("in the order")
          .containsPattern(turn + "(st|nd|rd|th)" + label)
          .as("at its seat")
          .containsPattern(label + "(seat\\d+?)?" + turn + "(st|nd|rd|th)");
    }
  }
}
