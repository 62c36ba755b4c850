#pragma once

#include "digest.hpp"
#include "inputs.hpp"

namespace raum::test {

void run_scalars(const Inputs& inputs, Digest& out);
void run_vectors(const Inputs& inputs, Digest& out);
void run_matrices(const Inputs& inputs, Digest& out);
void run_rotations(const Inputs& inputs, Digest& out);
void run_shapes(const Inputs& inputs, Digest& out);
void run_rays(const Inputs& inputs, Digest& out);
void run_pairs(const Inputs& inputs, Digest& out);
void run_cameras(const Inputs& inputs, Digest& out);
void run_motion(const Inputs& inputs, Digest& out);
void run_packing(const Inputs& inputs, Digest& out);
void run_turning(const Inputs& inputs, Digest& out);
void run_sampling(const Inputs& inputs, Digest& out);
void run_packs(const Inputs& inputs, Digest& out);
void run_batch(const Inputs& inputs, Digest& out);
void run_mesh(const Inputs& inputs, Digest& out);
void run_tree(const Inputs& inputs, Digest& out);
void run_simulation(const Inputs& inputs, Digest& out);

}  // namespace raum::test
