/* --check: whether the settings would work, for the user and under the confinement that they will
 * have. For the file that the installed service reads, those are the ones of its unit. */
#ifndef RR_CHECK_H
#define RR_CHECK_H
#include "daemon/config/config.h"

/* Loads the config and adds to its errors and warnings; false if there are errors. Appends to `as`
 * a line on how the service was judged, if it was. Writes nothing, but gives up root for good. The
 * caller ends with config_release(). */
bool check_settings(struct config *config, const struct config_source *source, struct buffer *as);
#endif
