#pragma once

/* Context menus, from the pointer or the keyboard. */

#include <gtk/gtk.h>

#include "base/wf-geometry.h"

/* @menu must have no sections: GTK adds their separators only after it has sized the popover, which cuts off
 * the last item. */
void wf_popup_show (GtkWidget *parent, GMenuModel *menu, WfPoint pixel);

gboolean wf_popup_is_key (guint keyval, GdkModifierType state);

/* @target is the descendant of @widget that was clicked or has the focus, and may be NULL. */
typedef void (*WfPopupFunc) (GtkWidget *widget, GtkWidget *target, WfPoint pixel);

void wf_popup_attach (GtkWidget *widget, WfPopupFunc asked);
