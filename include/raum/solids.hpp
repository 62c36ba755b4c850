/// @file
/// `Cylinder` and `Cone`. `<raum/raum.hpp>` leaves them out, so that a program can have types of these names.
#pragma once

#include <raum/raum.hpp>
#include <raum/solids/cone.hpp>
#include <raum/solids/cylinder.hpp>
