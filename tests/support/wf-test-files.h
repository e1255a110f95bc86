#pragma once

/* Makes files and folders for tests, and checks what they hold. */

#include <glib.h>

/* An empty folder for the running test, by its real path. It needs G_TEST_OPTION_ISOLATE_DIRS, which also
 * removes it. */
char *wf_test_make_folder (void);

/* Makes the file, with any folders on the way, and returns its path. */
char *wf_test_put_file (const char *folder, const char *name, const char *content);

void wf_test_assert_file_holds (const char *path, const char *content);

/* @names is everything in the folder, sorted, with spaces between. */
void wf_test_assert_folder_holds (const char *folder, const char *names);
