// For a target that needs a source file of its own, though all its code comes from elsewhere.
