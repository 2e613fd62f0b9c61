/// The "How good is it?" page. It shows what the `evaluate` commands stored in `models/`, and computes no figure.
package org.earthshade.web.performance;
