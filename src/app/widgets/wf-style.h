#pragma once

/* Adds to style.css, and keeps the windows light or dark as the settings say. */
void wf_style_start (void);
