package queue

import (
	"slices"
	"strconv"

	"github.com/google/uuid"
)

// The topics of hints. Other releases listen for the same strings, so those cannot change.
const (
	topicAnyTask      = "queue:task"   // a task of any activity may be claimable
	topicAnyKey       = "queue:freed"  // a key in any namespace may have room
	topicTaskReturned = "queue:rewind" // a task is back in its old place
	topicMaintain     = "queue:tend"   // there are notes to apply, which may cause tasks to be refused

	// TopicInbox is hinted when something falls due in a flow's inbox.
	TopicInbox = "inbox"
)

// TopicProgress is hinted when a heartbeat brings progress for one of the flow's tasks.
func TopicProgress(flow uuid.UUID) string { return "progress:" + flow.String() }

func taskTopic(namespace int32, activity string) string {
	return topicAnyTask + ":" + strconv.Itoa(int(namespace)) + ":" + activity
}

func keyFreedTopic(namespace int32) string { return topicAnyKey + ":" + strconv.Itoa(int(namespace)) }

// hintSet gathers the hints of one call, without repeats.
type hintSet struct {
	tasks []taskHint
	freed []int32
}

type taskHint struct {
	namespace int32
	activity  string
}

func (h *hintSet) addTask(namespace int32, activity string) {
	if t := (taskHint{namespace, activity}); !slices.Contains(h.tasks, t) {
		h.tasks = append(h.tasks, t)
	}
}

func (h *hintSet) addKeyFreed(namespace int32) {
	if !slices.Contains(h.freed, namespace) {
		h.freed = append(h.freed, namespace)
	}
}

func (h *hintSet) topics() (topics []string) {
	for _, t := range h.tasks {
		topics = append(topics, taskTopic(t.namespace, t.activity), taskTopic(AllNamespaces, t.activity))
	}
	for _, namespace := range h.freed {
		topics = append(topics, keyFreedTopic(namespace), keyFreedTopic(AllNamespaces))
	}
	return topics
}
