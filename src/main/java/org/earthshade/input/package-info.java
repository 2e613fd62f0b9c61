/// What every layer shares about users' input: the error that explains it.
package org.earthshade.input;
