"""The worker: leases, activities and flows as code."""
