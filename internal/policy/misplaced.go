package policy

const (
	retriesExample  = "retry_policy: {max_retries: 3}"
	timeoutExample  = "timeout_policy: {attempt_timeout_ms: 30000}"
	deadlineExample = "timeout_policy: {execution_deadline_ms: 3600000}"
)

var examples = map[string]string{
	"retry": retriesExample, "retries": retriesExample, "max_retries": retriesExample, "max_attempts": retriesExample,
	"retry_policy": retriesExample,
	"timeout":      timeoutExample, "timeout_ms": timeoutExample, "attempt_timeout_ms": timeoutExample, "timeout_policy": timeoutExample,
	"deadline": deadlineExample, "execution_deadline_ms": deadlineExample,
}

// Example shows the member of a policy that someone probably meant by a field such as "retries". It is empty for any other name.
func Example(field string) string { return examples[field] }
