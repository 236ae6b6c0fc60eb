package dialect

import (
	"cmp"
	"slices"
)

func lastOf[T any](list []T) T { return list[len(list)-1] }

// upTo returns the first items of a list, or all of them if there are fewer.
func upTo[T any](list []T, most int) []T { return list[:min(len(list), most)] }

func all[T any](list []T, test func(T) bool) bool { return count(list, test) == len(list) }

func count[T any](list []T, test func(T) bool) (n int) {
	for _, item := range list {
		if test(item) {
			n++
		}
	}
	return n
}

// where returns a new list of the items that pass a test.
func where[T any](list []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !test(item) })
}

// preferTrue is positive if only a is true, and negative if only b is. Like the three below, it is for a ranking by cmp.Or.
func preferTrue(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func preferFalse(a, b bool) int { return preferTrue(b, a) }

func preferMore[T cmp.Ordered](a, b T) int { return cmp.Compare(a, b) }

func preferLess[T cmp.Ordered](a, b T) int { return cmp.Compare(b, a) }
