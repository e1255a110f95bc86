#include "app/desktop.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <signal.h>
#include <sys/prctl.h>

#include "app/sanitizer.h"

struct Desktop {
  GSubprocess *server;
  char *name;
  Display *display;
  Window root;
  long last_ping;
  cairo_surface_t *screen;
};

/* A failed assertion aborts the test program, which must leave nothing running. */
static void
die_with_parent_cb (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static GSubprocess *
spawn (GSubprocessLauncher *launcher, const char *const *argv)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent_cb, NULL, NULL);

  GSubprocess *process = g_subprocess_launcher_spawnv (launcher, argv, &error);

  g_assert_no_error (error);
  return process;
}

/* Any window may vanish between two requests about it. */
static int
ignore_error_cb (Display *display, XErrorEvent *error)
{
  return 0;
}

Desktop *
desktop_new (void)
{
  static const char *const argv[] = {
    "Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset", NULL,
  };
  g_autofree char *xvfb = g_find_program_in_path ("Xvfb");
  g_autofree char *xdotool = g_find_program_in_path ("xdotool");

  if (xvfb == NULL || xdotool == NULL)
    return NULL;

  Desktop *self = g_new0 (Desktop, 1);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  self->server = spawn (launcher, argv);

  g_autoptr (GDataInputStream) output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->server));
  g_autofree char *number = g_data_input_stream_read_line (output, NULL, NULL, NULL);

  if (number == NULL)
    g_error ("Xvfb did not start");
  self->name = g_strconcat (":", number, NULL);
  self->display = XOpenDisplay (self->name);
  g_assert_nonnull (self->display);
  self->root = DefaultRootWindow (self->display);
  XSetErrorHandler (ignore_error_cb);
  XSelectInput (self->display, self->root, SubstructureNotifyMask);

  /* On a busy machine, a key whose release comes late would be typed again. */
  XAutoRepeatOff (self->display);
  XSync (self->display, False);
  return self;
}

void
desktop_free (Desktop *self)
{
  XCloseDisplay (self->display);
  g_subprocess_send_signal (self->server, SIGTERM);
  g_subprocess_wait (self->server, NULL, NULL);
  g_object_unref (self->server);
  g_clear_pointer (&self->screen, cairo_surface_destroy);
  g_free (self->name);
  g_free (self);
}

const char *
desktop_get_name (const Desktop *self)
{
  return self->name;
}

static void
write_still_settings (const char *home)
{
  g_autofree char *folder = g_build_filename (home, ".config", "gtk-4.0", NULL);
  g_autofree char *path = g_build_filename (folder, "settings.ini", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents_full (path, "[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n",
                                           -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

GSubprocess *
desktop_launch (Desktop *self, const char *home, const char *const *argv, const char *log)
{
  static const char *const inherited[] = { "PATH", "LSAN_OPTIONS", "UBSAN_OPTIONS" };
  static const char *const fixed[] = {
    "LC_ALL=C.UTF-8",
    "G_DEBUG=fatal-criticals",
    "G_SLICE=always-malloc",
    "GDK_BACKEND=x11",
    "GDK_DEBUG=gl-disable",
    "GSK_RENDERER=cairo",
    "GTK_A11Y=none",
    "GIO_USE_VFS=local",
    "GIO_USE_VOLUME_MONITOR=unix",
    "GSETTINGS_BACKEND=memory",
    "DBUS_SESSION_BUS_ADDRESS=disabled:",
    NULL,
  };
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);

  write_still_settings (home);
  g_subprocess_launcher_set_environ (launcher, (GStrv) fixed);
  for (gsize i = 0; i < G_N_ELEMENTS (inherited); i++) {
    if (g_getenv (inherited[i]) != NULL)
      g_subprocess_launcher_setenv (launcher, inherited[i], g_getenv (inherited[i]), TRUE);
  }
  g_subprocess_launcher_setenv (launcher, "DISPLAY", self->name, TRUE);

  /* The XDG folders are unset, so they follow it. */
  g_subprocess_launcher_setenv (launcher, "HOME", home, TRUE);
  g_subprocess_launcher_setenv (launcher, "ASAN_OPTIONS", SANITIZER_OPTIONS, TRUE);
  g_subprocess_launcher_set_stderr_file_path (launcher, log);
  g_subprocess_launcher_set_cwd (launcher, home);
  return spawn (launcher, argv);
}

static Atom
get_atom (Desktop *self, const char *name)
{
  return XInternAtom (self->display, name, False);
}

static gboolean
has_title (Desktop *self, Window window, const char *title)
{
  XTextProperty found = { 0 };

  XGetTextProperty (self->display, window, &found, get_atom (self, "_NET_WM_NAME"));

  const gboolean same = g_strcmp0 ((const char *) found.value, title) == 0;

  XFree (found.value);
  return same;
}

/* Tooltips and menus do not count. */
gboolean
desktop_shows (Desktop *self, WindowId window)
{
  XWindowAttributes attributes;

  return XGetWindowAttributes (self->display, window, &attributes) && attributes.map_state == IsViewable &&
         !attributes.override_redirect;
}

WindowId
desktop_find_window (Desktop *self, gboolean dialog, const char *title)
{
  Window unused = None;
  Window found = None;
  Window *windows = NULL;
  guint n = 0;

  XQueryTree (self->display, self->root, &unused, &unused, &windows, &n);
  for (guint i = 0; i < n; i++) {
    if (desktop_shows (self, windows[i]) &&
        (XGetTransientForHint (self->display, windows[i], &unused) != 0) == dialog &&
        (title == NULL || has_title (self, windows[i], title)))
      found = windows[i];
  }
  XFree (windows);
  return found;
}

void
desktop_focus (Desktop *self, WindowId window)
{
  XSetInputFocus (self->display, window, RevertToPointerRoot, CurrentTime);
  XSync (self->display, False);
}

void
desktop_ping (Desktop *self, WindowId window)
{
  XEvent ping = { .xclient = {
                      .type = ClientMessage,
                      .window = window,
                      .message_type = get_atom (self, "WM_PROTOCOLS"),
                      .format = 32,
                      .data.l = { (long) get_atom (self, "_NET_WM_PING"), ++self->last_ping, (long) window },
                  } };

  XSendEvent (self->display, window, False, NoEventMask, &ping);
  XSync (self->display, False);
}

gboolean
desktop_has_answer (Desktop *self)
{
  while (XPending (self->display) > 0) {
    XEvent event;

    XNextEvent (self->display, &event);
    if (event.type == ClientMessage && (Atom) event.xclient.data.l[0] == get_atom (self, "_NET_WM_PING") &&
        event.xclient.data.l[1] == self->last_ping)
      return TRUE;
  }
  return FALSE;
}

void
desktop_send (Desktop *self, const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_auto (GStrv) argv = NULL;
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (command, format, args);
  va_end (args);
  g_assert_true (g_shell_parse_argv (command->str, NULL, &argv, NULL));
  g_subprocess_launcher_setenv (launcher, "DISPLAY", self->name, TRUE);

  g_autoptr (GSubprocess) xdotool = spawn (launcher, (const char *const *) argv);

  if (!g_subprocess_wait_check (xdotool, NULL, NULL))
    g_error ("Failed: %s", command->str);
}

void
desktop_move_pointer (Desktop *self, WfPoint on_screen)
{
  XTestFakeMotionEvent (self->display, 0, (int) on_screen.x, (int) on_screen.y, CurrentTime);
  XSync (self->display, False);
}

void
desktop_set_button (Desktop *self, guint button, gboolean down)
{
  XTestFakeButtonEvent (self->display, button, down, CurrentTime);
  XSync (self->display, False);
}

void
desktop_set_key (Desktop *self, const char *keysym, gboolean down)
{
  const KeyCode code = XKeysymToKeycode (self->display, XStringToKeysym (keysym));

  g_assert_cmpuint (code, !=, 0);
  XTestFakeKeyEvent (self->display, code, down, CurrentTime);
  XSync (self->display, False);
}

WfPoint
desktop_locate (Desktop *self, WindowId window)
{
  Window unused = None;
  int x = 0, y = 0;

  XTranslateCoordinates (self->display, window, self->root, 0, 0, &x, &y, &unused);
  return (WfPoint){ x, y };
}

void
desktop_move_window (Desktop *self, WindowId window, WfPoint on_screen)
{
  XMoveWindow (self->display, window, (int) on_screen.x, (int) on_screen.y);
  XSync (self->display, False);
}

static void
destroy_image_cb (void *image)
{
  XDestroyImage ((XImage *) image);
}

cairo_surface_t *
desktop_look (Desktop *self)
{
  static const cairo_user_data_key_t image_key;
  const int width = DisplayWidth (self->display, 0);
  const int height = DisplayHeight (self->display, 0);
  XImage *image = XGetImage (self->display, self->root, 0, 0, width, height, AllPlanes, ZPixmap);

  g_assert_nonnull (image);
  g_clear_pointer (&self->screen, cairo_surface_destroy);
  self->screen = cairo_image_surface_create_for_data ((guchar *) image->data, CAIRO_FORMAT_RGB24, width,
                                                      height, image->bytes_per_line);
  cairo_surface_set_user_data (self->screen, &image_key, image, destroy_image_cb);
  return self->screen;
}
