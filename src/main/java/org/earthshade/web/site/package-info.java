/// What every page and API call shares: the guards in front of them, errors, numbers, plots and downloads.
package org.earthshade.web.site;
