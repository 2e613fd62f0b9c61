package org.earthshade.web.analysis;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.List;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.catalog.Catalog;
import org.earthshade.catalog.CatalogPlanet;
import org.earthshade.habitability.Habitability;
import org.earthshade.habitability.Quantity;
import org.earthshade.submission.JobSettings;
import org.earthshade.web.analysis.UploadForm.ExampleView;
import org.earthshade.web.site.SiteSettings;
import org.jspecify.annotations.Nullable;

@Path("/")
@Blocking
public class HomePage {
    private static final int MEMBERS_SHOWN = 6;

    private final Catalog catalog;
    private final JobSettings jobs;
    private final SiteSettings site;

    /// @param radiusEarths is drawn, beside Earth's
    record Member(String name, String url, @Nullable Double radiusEarths, Habitability scores) {
        static Member of(CatalogPlanet planet) {
            return new Member(
                    planet.name(),
                    planet.url(),
                    planet.number(Quantity.RADIUS),
                    planet.score().habitability());
        }
    }

    @CheckedTemplate(basePath = "analysis")
    static class Pages {
        static native TemplateInstance home(
                List<ExampleView> examples,
                List<Member> league,
                int leagueSize,
                AnalysisOptions defaults,
                long mostBytes,
                @Nullable String retention);
    }

    HomePage(Catalog catalog, JobSettings jobs, SiteSettings site) {
        this.catalog = catalog;
        this.jobs = jobs;
        this.site = site;
    }

    @GET
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance home() {
        List<CatalogPlanet> league = catalog.index().league();
        return Pages.home(
                ExampleView.all(),
                league.stream().limit(MEMBERS_SHOWN).map(Member::of).toList(),
                league.size(),
                AnalysisOptions.DEFAULTS,
                site.maxUpload().asLongValue(),
                jobs.retention().map(HomePage::inWords).orElse(null));
    }

    /// Rounded down, so that nothing goes sooner than the page says.
    static String inWords(Duration age) {
        if (age.toDays() >= 2) return age.toDays() + " days";
        return age.toHours() >= 2 ? age.toHours() + " hours" : age.toMinutes() + " minutes";
    }
}
