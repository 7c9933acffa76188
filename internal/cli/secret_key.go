package cli

import (
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/pace"
)

const secretKeyPoll = time.Second

type secretKeyCmd struct {
	Wait string `enum:",added,rotated" default:"" placeholder:"added|rotated" help:"Wait until every process has the new key, or until the old one may go."`
}

func (c *secretKeyCmd) Run(v *server) error {
	status, err := v.api.GetSecretKey(v.ctx)
	for told := ""; err == nil && c.Wait != "" && status.State != client.SecretKeyState(c.Wait); status, err = v.api.GetSecretKey(v.ctx) {
		if status.Detail != told {
			told = status.Detail
			v.err.line("Waiting. %s", told)
		}
		pace.Sleep(v.ctx, secretKeyPoll)
	}
	return v.show(err, func() {
		facts := [][]string{{"State", string(status.State)}, {"Next", status.Detail}, {"Database's key", status.KeyID}}
		if status.RotatedAt != nil {
			facts = append(facts, []string{"Rotated", timestamp(*status.RotatedAt)}, []string{"Secrets encrypted again", number(status.SecretsEncrypted)})
		}
		if status.SecretsUnreadable > 0 {
			facts = append(facts, []string{"Unreadable secrets", number(status.SecretsUnreadable) + ", which the log names"})
		}
		if status.OlderLiveFlows > 0 {
			facts = append(facts, []string{"Older live flows", number(status.OlderLiveFlows) + ", which may have handed out URLs that need the old key"})
		}
		v.out.facts(facts)
		rows := [][]string{{"PROCESS", "PROGRAM", "KEY", "PREVIOUS KEY"}}
		for _, p := range status.Processes {
			rows = append(rows, []string{p.Name, p.Program, p.KeyID, p.PreviousKeyID})
		}
		v.out.section(rows)
	})
}
