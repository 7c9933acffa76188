package egress

import (
	"fmt"
	"net/netip"
	"regexp"
	"strings"
)

var (
	hostName = regexp.MustCompile(`^[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*$`)
	// No name ends in a number. Some resolvers read such hosts (127.1,
	// 2130706433, 0x7f000001) as addresses, and others do not.
	endsInNumber = regexp.MustCompile(`(^|\.)([0-9]+|0x[0-9a-f]*)$`)
)

// allowList is SLUICE_EGRESS_ALLOW, parsed.
type allowList struct {
	hosts  map[string]bool
	v4, v6 []netip.Prefix
}

func parseAllowList(setting string) (allowList, error) {
	list := allowList{hosts: map[string]bool{}}
	for entry := range strings.SplitSeq(setting, ",") {
		entry = strings.TrimSpace(entry)
		prefix, isPrefix := parsePrefix(entry)
		host := canonicalHost(entry)
		switch {
		case entry == "":
		case isPrefix && prefix.Addr().Is4():
			list.v4 = append(list.v4, prefix)
		case isPrefix:
			list.v6 = append(list.v6, prefix)
		case hostName.MatchString(host) && !endsInNumber.MatchString(host):
			list.hosts[host] = true
		default:
			return allowList{}, fmt.Errorf("SLUICE_EGRESS_ALLOW: %q is not a CIDR (10.0.0.0/8), an address (10.1.2.3) "+
				"or a host name (billing.internal); separate entries with commas, and give no scheme, port or wildcard", entry)
		}
	}
	return list, nil
}

// parsePrefix reads a CIDR or a bare address.
func parsePrefix(text string) (netip.Prefix, bool) {
	if addr, err := netip.ParseAddr(text); err == nil {
		addr = addr.Unmap()
		return netip.PrefixFrom(addr, addr.BitLen()), true
	}
	prefix, err := netip.ParsePrefix(text)
	return prefix, err == nil
}
