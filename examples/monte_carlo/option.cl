// The payoff of a call option at the end of one simulated year: spot and strike 100, volatility
// 20%, no interest. A path's numbers depend on the seed and its index alone, so there is no state.
kernel void payoffs(global float* payoff, ulong seed) {
  const size_t path = get_global_id(0);
  const float log_return = lb_random_normal_f32(seed, 0, path, -0.02f, 0.2f);
  payoff[path] = 100.0f * fmax(lb_exp(log_return) - 1.0f, 0.0f);
}
