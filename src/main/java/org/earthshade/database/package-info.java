/// Lets one build keep its data in embedded H2 or in PostgreSQL. The schema is in `db/migration`, in SQL that both
/// accept. A migration that has been released is never edited.
package org.earthshade.database;
