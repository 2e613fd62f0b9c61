package org.earthshade.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.earthshade.web.browser.Chromium.audit;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.earthshade.web.Uploads;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/// What users do, in a real browser. Every test also fails on a console error or a request to another site.
@QuarkusTest
class BrowserTest {
    private static final Pattern FOUND =
            Pattern.compile("A planet candidate crosses this star every 3\\.2[01]\\d days");
    private static Chromium chromium;

    @BeforeAll
    static void open() {
        chromium = new Chromium();
    }

    @AfterEach
    void nothingWentWrong() {
        Assertions.assertThat(chromium.endVisits()).isEmpty();
    }

    @AfterAll
    static void close() {
        if (chromium != null) chromium.close();
    }

    @Test
    void fromUploadToAResultThatCanBeExplored() throws IOException {
        Page page = chromium.visit("/", new NewContextOptions().setViewportSize(1280, 6000));
        audit(page);
        upload(page, file("planet.csv", Uploads.PLANET));
        assertThat(page.locator("h1")).containsText(FOUND);

        page.locator("#star [name=starRadius]").fill("1");
        page.locator("#star [name=starMass]").fill("1");
        page.locator("#star [name=starTeff]").fill("5772");
        press(page, "Rescore");
        assertThat(page.locator(".signals")).containsText("too hot");
        assertThat(page.locator("[data-plot][data-drawn] canvas")).hasCount(10);
        audit(page);

        page.getByLabel("Fold at half the period").click();
        assertThat(page.locator("#signals")).containsText(Pattern.compile("Folded at 1\\.60"));
        assertThat(page.locator("[data-plot][data-drawn] canvas")).hasCount(10);

        BoundingBox curve = page.locator("[data-maskable] .u-over").first().boundingBox();
        page.mouse().move(curve.x + 0.2 * curve.width, curve.y + curve.height / 2);
        page.mouse().down();
        page.mouse().move(curve.x + 0.4 * curve.width, curve.y + curve.height / 2);
        page.mouse().up();
        page.locator(".mask-button").first().click();
        assertThat(page.locator("#again [name=mask]")).hasValue(Pattern.compile("^3\\.\\d+ to 7\\.\\d+$"));

        Assertions.assertThat(download(page, "Candidates, CSV")).contains("planet-candidate");

        follow(page, "One-page report");
        assertThat(page.locator("[data-plot][data-drawn] canvas")).hasCount(6);
        audit(page);
        Assertions.assertThat(Pattern.compile("/Type /Page\\b")
                        .matcher(new String(page.pdf(), ISO_8859_1))
                        .results())
                .hasSize(1);
    }

    @Test
    void anExampleOnAPhoneInTheDark() {
        Page page = chromium.visit(
                "/", new NewContextOptions().setViewportSize(375, 740).setColorScheme(ColorScheme.DARK));
        audit(page);
        page.locator(".examples button").first().click();
        assertThat(page.locator(".headline")).containsText("Simulated");
        page.locator(".dial .term").press("Enter");
        assertThat(page.locator("#term-transit-probability")).isVisible();
        page.keyboard().press("Escape");
        audit(page);
    }

    @Test
    void publishWithdrawAndDeleteWithoutJavaScript() {
        Page page = chromium.visit("/", new NewContextOptions().setJavaScriptEnabled(false));
        upload(page, file("planet.csv", Uploads.PLANET));
        assertThat(page.locator("h1")).containsText(FOUND);
        page.getByText("Publish among the community").click();
        page.getByLabel("Star's name").fill("<b>My star</b>");
        press(page, "Publish");
        assertThat(page.locator("#public-link")).isVisible();

        Page stranger = chromium.visit("/community");
        audit(stranger);
        follow(stranger, "<b>My star</b> #1");
        assertThat(stranger.locator("h1")).containsText(FOUND);
        assertThat(stranger.getByText("Delete…")).hasCount(0);

        press(page, "Withdraw");
        assertThat(page.locator("#public-link")).hasCount(0);
        Assertions.assertThat(page.request().get(stranger.url()).status()).isEqualTo(404);

        String address = page.url();
        page.getByText("Delete…").click();
        press(page, "Delete for good");
        assertThat(page.locator("main")).containsText("This browser has none");
        Assertions.assertThat(page.request().get(address).status()).isEqualTo(404);
    }

    @Test
    void aBadFileIsExplained() {
        Page page = chromium.visit("/");
        upload(page, file("letter.txt", "Dear colleague,\nthe data will follow.\n".getBytes(UTF_8)));
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("letter.txt");
        audit(page);
    }

    @Test
    void anAmbiguousFileIsPreviewedAndSettled() {
        Page page = chromium.visit("/");
        upload(page, file("two.csv", Uploads.AMBIGUOUS));
        assertThat(page.locator(".preview")).containsText("west");
        audit(page);
        page.locator("[name=fluxColumn]").selectOption("west");
        press(page, "Read it this way");
        assertThat(page.locator("h1")).containsText(FOUND);
    }

    @Test
    void aBatchFillsInAndSorts() {
        Page page = chromium.visit("/");
        page.getByText("Many stars, or other settings").click();
        page.getByLabel("Each file is a different star").check();
        upload(page, file("a-noise.csv", Uploads.NOISE), file("b-planet.csv", Uploads.PLANET));
        assertThat(page.locator("#ranking:not([hx-get]) tbody th"))
                .hasText(new String[] {"b-planet.csv", "a-noise.csv"});
        follow(page, "Star");
        assertThat(page.locator("tbody th")).hasText(new String[] {"a-noise.csv", "b-planet.csv"});
        audit(page);
    }

    @Test
    void thePlanetFormScoresAsItIsTypedIn() {
        Page page = chromium.visit("/score");
        page.locator("#radius").fill("1.12");
        page.locator("#flux").fill("0.7");
        page.locator("#starTeff").fill("3042");
        assertThat(page.locator("#result .verdict"))
                .containsText(Pattern.compile("^In the Earth League|^A core member"));
        audit(page);
        page.locator("#flux").fill("1.9");
        assertThat(page.locator("#result .verdict")).containsText("too hot");
    }

    @Test
    void theCatalogIsSearchedAndDownloaded() throws IOException {
        Page page = chromium.visit("/catalog");
        page.getByLabel("Planet or star").fill("trappist-1 e");
        assertThat(page.locator(".planets tbody tr")).hasCount(1);
        audit(page);
        Assertions.assertThat(download(page, "CSV")).contains("TRAPPIST-1 e").doesNotContain("Venus");
        follow(page, "TRAPPIST-1 e");
        assertThat(page.locator("h1")).containsText("TRAPPIST-1 e");
        audit(page);
    }

    @Test
    void theOtherPagesAreSoundOnAPhone() {
        Page page = chromium.visit("/league", new NewContextOptions().setViewportSize(375, 740));
        audit(page);
        follow(page, "How good is it?");
        assertThat(page.locator("h1")).containsText("How good is it?");
        audit(page);
    }

    private static FilePayload file(String name, byte[] content) {
        return new FilePayload(name, "text/plain", content);
    }

    private static void upload(Page page, FilePayload... files) {
        page.locator("#files").setInputFiles(files);
        press(page, "Search");
    }

    private static void press(Page page, String button) {
        named(page, AriaRole.BUTTON, button).click();
    }

    private static void follow(Page page, String link) {
        named(page, AriaRole.LINK, link).click();
    }

    private static Locator named(Page page, AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private static String download(Page page, String link) throws IOException {
        Download download = page.waitForDownload(() -> follow(page, link));
        return Files.readString(download.path());
    }
}
