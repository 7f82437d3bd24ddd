package dev.countout.cli.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Main;
import dev.countout.cli.Outcome;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The page, played in a real browser. */
class PageIT {
  private static ChromeDriver browser;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    browser = Browser.start();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void thereWasNoErrorAndNoRequest() {
    assertThat(browser.manage().logs().get(LogType.BROWSER)).isEmpty();
    assertThat(browser.manage().logs().get(LogType.PERFORMANCE))
        .map(LogEntry::getMessage)
        .filteredOn(
            event -> event.contains("\"Network.requestWillBeSent\"") && event.contains("page.html"))
        .singleElement()
        .asString()
        .contains("\"type\":\"Document\"");
  }

  /** Opens the page of a command, and returns the command's answer. */
  private List<String> open(String line, String input) {
    Path page = folder.resolve("page.html");
    List<String> words = new ArrayList<>(Outcome.words(line + " --format lines --html"));
    words.add(page.toString());
    Outcome outcome =
        Outcome.of(
            new Main(words.toArray(String[]::new)),
            new ByteArrayInputStream(input.getBytes(UTF_8)));
    browser.get(page.toUri().toString());
    return outcome.answer().lines().toList();
  }

  private static List<String> evaluate(String expression) {
    return ((List<?>) browser.executeScript("return " + expression))
        .stream().map(String::valueOf).toList();
  }

  private static List<String> texts(String selector) {
    return evaluate("[...document.querySelectorAll('" + selector + "')].map(e => e.textContent)");
  }

  private static void press(Keys key) {
    browser.findElement(By.tagName("body")).sendKeys(key);
  }

  private static void click(String id) {
    browser.findElement(By.id(id)).click();
  }

  private static void assertShows(List<String> order, int step) {
    assertThat(texts("#history li")).isEqualTo(order.subList(0, step));
    List<String> marked =
        evaluate(
            "[...document.querySelectorAll('.seat.gone')]"
                + ".map(s => s.querySelector('.turn').textContent + ' ' + s.querySelector('title').textContent)");
    assertThat(marked)
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, step).mapToObj(i -> "#" + (i + 1) + " " + order.get(i)).toList());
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
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    List<String> order = open("josephus 200 17", "");
    press(Keys.END);
    assertShows(order, 200);
    browser.findElement(By.id("slider")).sendKeys(Keys.ARROW_DOWN);
    assertShows(order, 199);
    assertThat(texts("#close-up .leaving bdi")).containsExactly(order.get(198));
    assertThat(evaluate("[document.documentElement.scrollWidth <= innerWidth]"))
        .containsExactly("true");
    browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
  }

  @Test
  void playsAndPauses() {
    open("josephus 50 3", "");
    click("play");
    assertThat(texts("#play")).containsExactly("Pause");
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    assertThat(browser.findElement(By.cssSelector("#history li:nth-child(2)")).getText())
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
    // With reduced motion the cards are in place at once.
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
    List<String> deck = open("shuffle 40 5 2", "");
    press(Keys.ARROW_RIGHT);
    assertThat(texts(".card.lifted")).hasSize(32);
    press(Keys.END);
    assertThat(evaluate(cardsFromTheTop)).isEqualTo(deck);
    press(Keys.HOME);
    assertThat(evaluate(cardsFromTheTop)).map(Integer::valueOf).hasSize(40).isSorted();
  }

  @Test
  void namesStayText() {
    String names = "</script><img src=x>\n\"'&amp;\n/*game*/ <!--\nשרה\nbell\u0007\u202e";
    List<String> order = open("josephus 2 --names -", names);
    press(Keys.END);
    assertShows(order, 5);
    assertThat(order).contains("</script><img src=x>", "שרה");
    assertThat(texts("img")).isEmpty();
  }
}
