"""Leaf-disease classifiers, by holistic self-distillation (Su et al. 2023)."""
