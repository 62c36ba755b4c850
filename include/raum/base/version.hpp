/// @file
/// The library's version. The build system reads it from here.
#pragma once

/// The first part of the version.
#define RAUM_VERSION_MAJOR 0
/// The second part of the version.
#define RAUM_VERSION_MINOR 2
/// The third part of the version.
#define RAUM_VERSION_PATCH 0
