"""An interactive textbook chapter on Bayesian modelling."""
