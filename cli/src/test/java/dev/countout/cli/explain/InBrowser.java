package dev.countout.cli.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Main;
import dev.countout.cli.Outcome;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * The base class for browser tests. It opens pages in a real browser, and checks that each page
 * loads with no error and no network request.
 */
abstract class InBrowser {
  static ChromeDriver browser;

  @TempDir Path folder;

  private boolean isOpen;

  @BeforeEach
  void useALaptop() {
    resize(1366, 650);
  }

  static void resize(int width, int height) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  static String text(String selector) {
    return texts(selector).get(0);
  }

  @BeforeAll
  static void start() {
    browser = Browser.start();
    // Reduced motion turns animations off, so cards and arrows reach their positions immediately.
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void assertNoErrorAndNoRequest() {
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
  List<String> open(String line, String input) {
    return open(line, input, "");
  }

  /** Opens the page of a command with a fragment, such as {@code #turn=5}, in its address. */
  List<String> open(String line, String input, String fragment) {
    if (isOpen) {
      assertNoErrorAndNoRequest();
    }
    isOpen = true;
    browser.get("about:blank");
    Path page = folder.resolve("page.html");
    List<String> words =
        new ArrayList<>(
            Outcome.words(line + (line.startsWith("solve") ? "" : " --format lines") + " --html"));
    words.add(page.toString());
    Outcome outcome =
        Outcome.of(
            new Main(words.toArray(String[]::new)),
            new ByteArrayInputStream(input.getBytes(UTF_8)));
    browser.get(page.toUri() + fragment);
    return outcome.answer().lines().toList();
  }

  static List<String> evaluate(String expression) {
    return ((List<?>) browser.executeScript("return " + expression))
        .stream().map(String::valueOf).toList();
  }

  static List<String> texts(String selector) {
    return evaluate("[...document.querySelectorAll('" + selector + "')].map(e => e.textContent)");
  }

  static void press(Keys key) {
    browser.findElement(By.tagName("body")).sendKeys(key);
  }

  static void click(String id) {
    browser.findElement(By.id(id)).click();
  }

  static String pupils(int count) {
    List<String> first = List.of("Alexandra", "Christopher", "Mohammed", "Zoë", "민준");
    List<String> last = List.of("Montgomery", "Montague-Smith", "O'Neil", "Nguyen", "Papadopoulos");
    return IntStream.range(0, count)
        .mapToObj(i -> first.get(i % 5) + " " + last.get(i / 5))
        .collect(joining("\n"));
  }

  /** Waits until the page's address has this fragment. Fails if that takes half a minute. */
  static void awaitAddress(String fragment) {
    browser.executeAsyncScript(
        "const [wanted, done] = arguments; (function poll() { location.hash === wanted ? done() : setTimeout(poll, 20); })();",
        fragment);
  }
}
