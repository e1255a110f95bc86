# Threads, files and the installation.
app_sources += files(
  'wf-file-etag.c',
  'wf-install.c',
  'wf-job.c',
  'wf-workers.c',
)
