package dev.countout.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;

/** Tests the HTML page as a teacher uses it, on a phone and on a laptop in front of a class. */
class ClassroomIT extends InBrowser {
  private static void usePhone() {
    resize(390, 664);
  }

  private static String boundingBox(String selector) {
    return evaluate(
            "[JSON.stringify(document.querySelector('" + selector + "').getBoundingClientRect())]")
        .get(0);
  }

  /** Checks that the middle of each element is on the screen, with nothing in front of it. */
  private static void assertInView(String selector) {
    assertThat(
            evaluate(
                """
                [...document.querySelectorAll('%s')].map(e => {
                  const box = e.getBoundingClientRect();
                  return e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
                })"""
                    .formatted(selector)))
        .as(selector)
        .containsOnly("true");
  }

  private static void awaitTwoFrames() {
    browser.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
  }

  @Test
  void theSeatStaysInViewWhenOnlyTheHeightChanges() {
    resize(390, 720);
    open("josephus 200 3", "");
    for (int turn = 1; turn <= 45; turn++) {
      browser.executeScript("jumpTo(" + turn + ")");
      if (turn % 15 == 0) {
        resize(390, 600);
        awaitTwoFrames();
        assertInView(".seat.current, #sentence");
        resize(390, 720);
        awaitTwoFrames();
      }
    }
    resize(664, 390);
    awaitTwoFrames();
    assertInView(".seat.current, #sentence");
  }

  @Test
  void aResizeDoesNotScrollBackToASeatThatWasOutOfView() {
    usePhone();
    open("josephus 200 3", "", "#turn=1");
    browser.executeScript("scrollTo(0, 700)");
    awaitTwoFrames();
    resize(390, 720);
    awaitTwoFrames();
    assertThat(evaluate("[scrollY]")).containsExactly("700");
  }

  @Test
  void theRingIsFittedAgainWhenOnlyTheHeightChanges() {
    resize(1366, 900);
    open("josephus 12 3", "", "#turn=1");
    for (int height : new int[] {500, 1500}) {
      resize(1366, height);
      awaitTwoFrames();
      assertInView(".seat, #sentence");
    }
  }

  @Test
  void anUnshufflePageShowsTheDeckAtOnceAndItsExplanationAtTheEnd() {
    usePhone();
    open("unshuffle 5 1 3 5 4 2", "");
    assertThat(browser.findElement(By.id("question")).getText().lines()).contains("1 3 5 4 2");
    browser.executeScript("jumpTo(lastStep)");
    assertThat(text("#detail")).contains("so the first K is 2");
    assertInView("#detail, .card.lifted");
  }

  @Test
  void balloonsWithNamesAreNotCalledAJosephusGame() {
    open("balloons 3 1 1 1 --names -", "Ada\nBo\nCy", "#turn=3");
    assertThat(text("#title")).startsWith("Balloon popping");
    assertThat(text("#status")).contains("leaves last").doesNotContain("survivor");
  }

  @Test
  void theOrderSaysWhenItScrolls() {
    String hint = "[getComputedStyle(document.getElementById('history-title'), '::after').content]";
    usePhone();
    open("josephus 41 3", "", "#turn=2");
    assertThat(evaluate(hint)).containsExactly("none");
    browser.executeScript("jumpTo(30)");
    assertThat(evaluate(hint).get(0)).contains("scroll");
  }

  @Test
  void theChangedPartOfThePageIsInView() {
    usePhone();
    open("josephus 200 3", "", "#turn=55");
    assertInView(".seat.current, .seat.counted, #sentence, #history li:last-child bdi");
    open("shuffle 200 3 2", "");
    browser.executeScript("scrollTo(0, 9999)");
    click("next");
    assertInView(".card.lifted");
    click("back");
    assertInView(".card:last-child");
  }

  @ParameterizedTest
  @CsvSource({"320, 568", "390, 664", "844, 340", "1366, 650"})
  void theControlsStayStill(int width, int height) {
    resize(width, height);
    open("josephus 13 --names -", pupils(25));
    String controls = boundingBox("#next") + boundingBox("#play");
    for (int step = 1; step <= 25; step += 6) {
      browser.executeScript("jumpTo(" + step + ")");
      assertThat(boundingBox("#next") + boundingBox("#play")).isEqualTo(controls);
      assertInView("#next, #play, #sentence, .seat.current");
    }
    assertThat(browser.findElement(By.id("slider")).getSize().width).isGreaterThan(250);
  }

  @Test
  void theAddressCatchesUpWithRapidStepping() {
    open("josephus 200 3", "");
    browser.executeScript(
        "for (let i = 0; i < 350; i++) document.getElementById(i < 200 ? 'next' : 'back').click()");
    awaitAddress("#turn=50");
    assertThat(text("#position")).isEqualTo("50 / 200");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          josephus 7 3 --start 4                       | Counting starts at seat 4 and goes clockwise
          josephus 7 3 --first-out 0 --zero-based      | Seat 0 leaves first, and counting then starts at the next person
          josephus 7 --steps=-3                        | goes anticlockwise, skipping anyone who has left. Each turn you count to 3 (K = 3)
          josephus 7 3 --reverse-every 2               | the direction changes each time 2 more people have left
          josephus 7 3 --reverse-every 1 --first-out 2 | goes anticlockwise, skipping anyone who has left; the direction changes after each count
          josephus 7 --steps primes                    | the next prime number (2, then 3, 5, 7
          josephus 7 --steps 2,5,...                   | (2, then 5, and 3 more each time)
          josephus 7 --steps 2,-3                      | a repeating list (2, −3)
          josephus 7 --steps=-3,2                      | goes clockwise for a positive count and anticlockwise for a negative one
          josephus 7 --steps=-3,-2                     | goes clockwise for a positive count and anticlockwise for a negative one
          josephus 7 --steps 5,3,...                   | goes clockwise for a positive count and anticlockwise for a negative one
          josephus 7 --steps 2,-3 --reverse-every 1 --first-out 2 | goes anticlockwise for a positive count and clockwise for a negative one
          josephus 7 --steps 2,-3                      | the next person in the direction of that count
          balloons 3 1 1 1 --first-out 2                 | Balloon 2 pops first.
          balloons 3 1 1 1 --first-out Bo --names -    | Bo leaves first.
          """)
  void theRuleDescribesEachOption(String line, String words) {
    open(line, "Ada\nBo\nCy");
    assertThat(text("#rule")).contains(words);
  }

  @Test
  void aSearchStatesItsQuestion() {
    open("find-step 6 --save 1,2,3", "");
    assertThat(text("#question"))
        .isEqualTo(
            "What is the smallest K that leaves seats 1, 2 and 3 until last? The answer is K = 5.");
    open("find-step Bo Ada Cy --names -", "Ada\nBo\nCy");
    assertThat(text("#question"))
        .contains("makes Bo, Ada and Cy leave in that order? The answer is K = 2.");
  }

  @Test
  void aShuffleExplainsItsPowerOfTwo() {
    open("shuffle 200 7", "", "#turn=1");
    assertThat(text("#sentence")).contains("K = 7", "2^7 = 128 cards");
  }

  @Test
  void aPhoneShowsTurnsAsOrdinalsAndNoKeyboardHint() {
    usePhone();
    open("josephus 41 3", "", "#turn=3");
    assertThat(texts("#history .turn")).containsExactly("1st", "2nd", "3rd");
    assertThat(texts("#history bdi")).containsExactly("3", "6", "9");
    assertInView("#history bdi");
    assertThat(browser.findElement(By.id("keys")).isDisplayed()).isFalse();
  }

  @Test
  void theSeatThatLeavesShowsItsCount() {
    open("josephus 7 9", "", "#turn=1");
    assertThat(texts(".seat .mark").subList(0, 2)).containsExactly("▸8", "▸9");
    assertThat(text(".seat.current .mark")).isEqualTo("▸9");
  }

  @Test
  void aRepeatedNameGetsItsSeatNumber() {
    open("josephus 1 --names -", "Sam\nBo\nSam\nCy", "#turn=3");
    assertThat(text("#sentence")).contains("Sam (seat 3) leaves");
    assertThat(texts("#history bdi")).containsExactly("Sam (seat 1)", "Bo", "Sam (seat 3)");
  }

  @ParameterizedTest
  @CsvSource({"1280, 600", "1366, 650", "1440, 790", "1920, 1080"})
  void theClassicGameAndAClassGetARingOnALaptop(int width, int height) {
    resize(width, height);
    for (String line : List.of("josephus 41 3", "josephus 3 --names -")) {
      open(line, pupils(25), "#turn=1");
      assertThat(texts("#stage.ring")).as(line).hasSize(1);
      assertInView(".seat");
    }
  }

  @Test
  void aGridShowsTheDirectionOfCounting() {
    String arrow = "[getComputedStyle(document.querySelector('.grid .seat'), '::after').content]";
    open("josephus 200 --steps 2,-3", "", "#turn=1");
    assertThat(evaluate(arrow)).containsExactly("\"→\"");
    click("next");
    assertThat(evaluate(arrow)).containsExactly("\"←\"");
  }

  @Test
  void peopleWhoPlayBalloonsHoldNotes() {
    open("balloons 3 1 -2 1 --names -", "Ada\nBo\nCy");
    assertThat(text("#rule")).startsWith("Each person holds a note");
    assertThat(text("#legend")).startsWith("The number with + or − is the person's note.");
    assertThat(texts(".seat .number").get(1)).isEqualTo("seat 2");
    assertThat(texts(".seat small:last-child")).containsExactly("note +1", "note −2", "note +1");
  }

  @Test
  void aFormulaIsNeverBrokenAcrossLines() {
    open("unshuffle 5 1 3 5 4 2", "");
    assertThat(texts("header .unbroken")).containsExactly("K = 2", "K = 1", "K = 2", "K = 1");
    assertThat(
            evaluate(
                """
        Array.from({ length: 300 }, (_, i) => {
          document.querySelector('header').style.width = `${150 + i}px`;
          return [...document.querySelectorAll('header .unbroken')].map(e => e.getClientRects().length);
        }).flat()"""))
        .containsOnly("1");
  }

  @ParameterizedTest
  @CsvSource({"josephus 7 3", "unshuffle 5 1 3 5 4 2", "balloons 5 3 2 1 -3 -1"})
  void aSmallGameOpensWholeOnAPhone(String line) {
    resize(390, 720);
    open(line, "");
    assertInView("#title, .seat, .card");
    assertThat(evaluate("[areaOf(byId('stage')).bottom <= areaOf(byId('controls')).top]"))
        .containsExactly("true");
  }
}
