#pragma once

/* The CSS that is computed at start-up, and the light or dark style. */

/* Adds to style.css, and keeps the windows light or dark as the settings say. */
void wf_style_start (void);
