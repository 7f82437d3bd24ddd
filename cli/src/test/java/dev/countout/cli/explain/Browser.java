package dev.countout.cli.explain;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the headless Chromium that is on the PATH. It downloads nothing. */
final class Browser {
  private Browser() {}

  /** Skips the caller's tests if there is no browser, unless {@code -Dbrowser.required} is set. */
  static ChromeDriver start() {
    Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> driver = onPath("chromedriver");
    if (!Boolean.getBoolean("browser.required") && (browser.isEmpty() || driver.isEmpty())) {
      System.err.println(
          "Skipping the page's tests: chromium and chromedriver are not on the PATH.");
      assumeTrue(false, "no browser");
    }
    ChromeOptions options = new ChromeOptions().setBinary(browser.orElseThrow());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root otherwise.
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(driver.orElseThrow()).build(),
        options);
  }

  static Optional<File> onPath(String... names) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv("PATH"))
        .flatMap(directory -> Arrays.stream(names).map(name -> new File(directory, name)))
        .filter(File::canExecute)
        .findFirst();
  }
}
