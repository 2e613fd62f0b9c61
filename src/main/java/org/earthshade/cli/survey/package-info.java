/// Searches of many stars that outlive one process: the list, its shards, their journals and the ranked table.
/// Shards share nothing but a folder, in which each appends to a file of its own.
package org.earthshade.cli.survey;
