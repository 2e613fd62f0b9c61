/// Searching a star by its name: list what MAST has, then submit the chosen files.
package org.earthshade.web.fetch;
