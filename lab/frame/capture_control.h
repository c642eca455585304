/* The kind of control that names a capture file. Only blendlab-frame has one. */
#pragma once

#include "control.h"

#define CONTROL_CAPTURE CONTROL_OTHER_FILE
