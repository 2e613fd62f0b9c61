/// The pages and the REST API, one subpackage to a subject. A resource parses, calls one service and renders.
package org.earthshade.web;
