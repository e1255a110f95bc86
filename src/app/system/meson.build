# Background jobs, worker threads, and finding installed files.
editor_sources += files(
  'wf-file-etag.c',
  'wf-install.c',
  'wf-job.c',
  'wf-workers.c',
)
