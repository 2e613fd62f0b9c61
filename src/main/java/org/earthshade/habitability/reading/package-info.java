/// Turns catalogs, users' own tables and forms into planets. Columns are known by name, and a name or unit that could
/// mean two things is refused, never guessed.
package org.earthshade.habitability.reading;
