# Prometheus's own rule format. The chart fills in __JOB__, __RUNBOOK__ and __EXPIRY_DAYS__.
# Each rule aggregates the pod's labels away, so that a new leader does not start its "for" again.
groups:
  - name: aws-acm-issuer
    rules:
      # The rules for hosts leave the reason out too, since it can change while the host stays down.
      - alert: AWSACMHostDown
        expr: max by (namespace, kind, name, host) (aws_acm_issuer_host_not_served{job="__JOB__", was_served="true"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.host }} of {{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} no longer gets a valid certificate."
          runbook_url: __RUNBOOK__#a-host-is-not-served

      - alert: AWSACMHostNeverServed
        expr: max by (namespace, kind, name, host) (aws_acm_issuer_host_not_served{job="__JOB__", was_served="false"})
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.host }} of {{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} has never got a valid certificate."
          runbook_url: __RUNBOOK__#a-host-is-not-served

      - alert: AWSACMHostAtRisk
        expr: max by (namespace, kind, name, host) (aws_acm_issuer_host_at_risk{job="__JOB__"})
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.host }} of {{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} is served today, and will not stay so."
          runbook_url: __RUNBOOK__#a-host-is-at-risk

      # A load balancer that takes only one certificate is always full.
      - alert: AWSACMLoadBalancerNearlyFull
        expr: |
          max by (namespace, kind, name) (
            aws_acm_issuer_load_balancer_certificates{job="__JOB__"} / (aws_acm_issuer_load_balancer_quota{job="__JOB__"} > 1)
          ) >= 0.8
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The load balancer of {{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }} has used {{ $value | humanizePercentage }} of its places for certificates.
          runbook_url: __RUNBOOK__#a-load-balancer-is-nearly-full

      - alert: AWSACMControllerDown
        expr: absent(aws_acm_issuer_certificates{job="__JOB__"})
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: No replica of aws-acm-issuer is leading, so no Secret is issued or renewed.
          runbook_url: __RUNBOOK__#the-controller-is-down

      - alert: AWSACMIssuerNotReady
        expr: max by (namespace, kind, name) (aws_acm_issuer_issuer_ready{job="__JOB__"}) == 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.name }} is not ready."
          runbook_url: __RUNBOOK__#an-issuer-is-not-ready

      - alert: AWSACMCertificateNotReady
        expr: max by (namespace, secret) (aws_acm_issuer_certificate_not_ready{job="__JOB__"})
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: The certificate for {{ $labels.namespace }}/{{ $labels.secret }} has not been ready for an hour.
          runbook_url: __RUNBOOK__#a-certificate-is-not-ready

      - alert: AWSACMRenewalBlocked
        expr: max by (namespace, secret) (aws_acm_issuer_certificate_renewal_blocked{job="__JOB__"})
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: The certificate for {{ $labels.namespace }}/{{ $labels.secret }} still serves, but cannot be renewed.
          runbook_url: __RUNBOOK__#a-renewal-is-blocked

      - alert: AWSACMCertificateExpiring
        expr: |
          min by (namespace, secret) (aws_acm_issuer_certificate_expiration_timestamp_seconds{job="__JOB__"})
            - time() < __EXPIRY_DAYS__ * 86400
        for: 15m
        labels: {severity: critical}
        annotations:
          summary: A certificate in ACM for {{ $labels.namespace }}/{{ $labels.secret }} expires within __EXPIRY_DAYS__ days, or has expired.
          runbook_url: __RUNBOOK__#a-certificate-is-about-to-expire

      # NotFound and InProgress are ACM's usual answers about a new certificate.
      - alert: AWSACMCallsFailing
        expr: |
          sum by (service, operation) (rate(aws_acm_issuer_aws_calls_total{job="__JOB__", result!~"Success|NotFound|InProgress"}[15m]))
            / sum by (service, operation) (rate(aws_acm_issuer_aws_calls_total{job="__JOB__"}[15m])) > 0.25
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Over a quarter of the calls to {{ $labels.service }}:{{ $labels.operation }} fail.
          runbook_url: __RUNBOOK__#calls-to-aws-fail

      - alert: AWSACMIssuerNearLimit
        expr: |
          max by (namespace, kind, name, limit) (
            aws_acm_issuer_issuer_usage{job="__JOB__"} / aws_acm_issuer_issuer_limit{job="__JOB__"}
          ) >= 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.name }} has used {{ $value | humanizePercentage }} of limits.{{ $labels.limit }}."
          runbook_url: __RUNBOOK__#an-issuer-is-near-its-limit

      - alert: AWSACMAttachmentNotReady
        expr: max by (namespace, name, secret) (aws_acm_issuer_attachment_not_ready{job="__JOB__"})
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: The attachment {{ $labels.namespace }}/{{ $labels.name }} cannot keep the certificate of the Secret {{ $labels.secret }} on its target.
          runbook_url: __RUNBOOK__#an-attachment-is-not-ready

      - alert: AWSACMIssuerNearBudget
        expr: |
          sum by (namespace, kind, name) (max by (namespace, kind, name, certificate_namespace) (aws_acm_issuer_issuer_monthly_spend_usd{job="__JOB__"}))
            / max by (namespace, kind, name) (aws_acm_issuer_issuer_monthly_budget_usd{job="__JOB__"}) >= 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.name }} has spent about {{ $value | humanizePercentage }} of limits.monthlyBudgetUSD."
          runbook_url: __RUNBOOK__#an-issuer-is-near-its-budget

      - alert: AWSACMNearYearlyQuota
        expr: max by (account, region, quota) (aws_acm_issuer_yearly_quota_used{job="__JOB__"}) >= 4000
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: This install has used about {{ $value }} of the 5000 {{ $labels.quota }}s a year of account {{ $labels.account }} in {{ $labels.region }}.
          runbook_url: __RUNBOOK__#the-yearly-quota-is-nearly-used

      - alert: AWSACMLeftoversWithoutIssuer
        expr: sum by (account, region) (aws_acm_issuer_leftovers_without_issuer{job="__JOB__"})
        for: 1d
        labels: {severity: info}
        annotations:
          summary: Account {{ $labels.account }} has certificates in {{ $labels.region }} that nothing wants and no issuer can delete.
          runbook_url: __RUNBOOK__#certificates-are-left-over

      - alert: AWSACMLeftovers
        expr: sum by (namespace, kind, name) (aws_acm_issuer_issuer_leftovers{job="__JOB__"})
        for: 1d
        labels: {severity: info}
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.name }} cannot delete certificates that nothing wants."
          runbook_url: __RUNBOOK__#certificates-are-left-over
