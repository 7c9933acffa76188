package queue

import (
	"slices"
	"strconv"

	"github.com/google/uuid"
)

// The topics of hints.
const (
	topicAnyTask = "queue:task"   // a task of any activity may be claimable
	topicAnyKey  = "queue:freed"  // a key in any namespace may have room
	topicRewind  = "queue:rewind" // a task is back in its old place
	topicTend    = "queue:tend"   // a key may be turning tasks down

	// TopicInbox is hinted when something falls due in a flow's inbox.
	TopicInbox = "inbox"
)

// TopicProgress is hinted when a heartbeat brings progress for one of the flow's tasks.
func TopicProgress(flow uuid.UUID) string { return "progress:" + flow.String() }

func taskTopic(namespace int32, activity string) string {
	return topicAnyTask + ":" + strconv.Itoa(int(namespace)) + ":" + activity
}

func freedTopic(namespace int32) string { return topicAnyKey + ":" + strconv.Itoa(int(namespace)) }

// news gathers the hints of one call.
type news struct {
	tasks []taskNews
	freed []int32
}

type taskNews struct {
	namespace int32
	activity  string
}

func (n *news) task(namespace int32, activity string) {
	if t := (taskNews{namespace, activity}); !slices.Contains(n.tasks, t) {
		n.tasks = append(n.tasks, t)
	}
}

func (n *news) free(namespace int32) {
	if !slices.Contains(n.freed, namespace) {
		n.freed = append(n.freed, namespace)
	}
}

func (n *news) topics() (topics []string) {
	for _, t := range n.tasks {
		topics = append(topics, taskTopic(t.namespace, t.activity), taskTopic(AllNamespaces, t.activity))
	}
	for _, namespace := range n.freed {
		topics = append(topics, freedTopic(namespace), freedTopic(AllNamespaces))
	}
	return topics
}
