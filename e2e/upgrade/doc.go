// Package upgrade tests that an upgrade from the previous release to the working tree buys nothing, replaces nothing,
// moves no ARN and fails no handshake.
//
// "make test-upgrade" runs it. "make test" leaves it out, because it builds the previous release from the
// repository's history, which a shallow clone or a source archive does not have.
package upgrade
