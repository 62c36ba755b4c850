// Microsoft's name for <arm_neon.h>.
#pragma once

#include <arm_neon.h>
