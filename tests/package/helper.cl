float helper(float x) { return FUNCTION(x); }
