"""A run's outcomes as documents. Text from fixtures stays text in every one."""
