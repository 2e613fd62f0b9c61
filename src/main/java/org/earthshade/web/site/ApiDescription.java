package org.earthshade.web.site;

import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityScheme;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/// Keeps the pages out of `/q/openapi`, and adds what all calls share.
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class ApiDescription implements OASFilter {
    public static final String OWNER = "ownerKey";
    public static final String OPERATOR = "operatorSecret";

    @Override
    public Operation filterOperation(Operation operation) {
        operation
                .getResponses()
                .addAPIResponse(
                        "default",
                        createAPIResponse()
                                .description("An RFC 9457 problem document; `detail` names the cause")
                                .content(createContent().addMediaType("application/problem+json", createMediaType())));
        return operation;
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        for (String path : List.copyOf(api.getPaths().getPathItems().keySet())) {
            if (!path.startsWith("/api/")) api.getPaths().removePathItem(path);
        }
        api.getComponents()
                .addSecurityScheme(OWNER, bearer("The `ownerKey` that the upload returned"))
                .addSecurityScheme(OPERATOR, bearer("The server's EARTHSHADE_SITE_OPERATOR_SECRET"));
    }

    private static SecurityScheme bearer(String description) {
        return createSecurityScheme()
                .type(SecurityScheme.Type.HTTP)
                .scheme("bearer")
                .description(description);
    }
}
