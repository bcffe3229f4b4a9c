// Package years runs the controllers through five years on a test clock, in memory.
//
// The controllers are the real ones. ACM, DNS, cert-manager, the load balancer controller and Kubernetes' garbage collector are models,
// because the real ones keep real time. The scenarios show the same rules on the real parts, with certificates that live for minutes.
package years
