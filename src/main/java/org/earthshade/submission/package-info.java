/// Uploads, the jobs that work on them, their results, and publishing.
///
/// Everything lives in the database, so any instance can serve any request and run any job. An upload and its job
/// are stored in one transaction, and so are a result and the end of its job: a kill at any moment loses nothing
/// that was accepted and stores nothing twice. A transaction that changes both locks the submission before the job.
package org.earthshade.submission;
