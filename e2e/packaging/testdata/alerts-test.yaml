# Each alert is tested just before it may fire, and then beside series that must not fire.
rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
  - name: a served host goes down while its reason changes, and another is never served
    interval: 1m
    input_series:
      - series: aws_acm_issuer_host_not_served{job="aws-acm-issuer-metrics", namespace="shop", kind="Ingress", name="web", host="down.example.com", reason="Revoked", was_served="true"}
        values: 1x1 stale
      - series: aws_acm_issuer_host_not_served{job="aws-acm-issuer-metrics", namespace="shop", kind="Ingress", name="web", host="down.example.com", reason="AccessDenied", was_served="true"}
        values: _x2 1x40
      - series: aws_acm_issuer_host_not_served{job="aws-acm-issuer-metrics", namespace="shop", kind="Ingress", name="web", host="back.example.com", reason="CertificateMissing", was_served="true"}
        values: 1x1 stale
      - series: aws_acm_issuer_host_not_served{job="aws-acm-issuer-metrics", namespace="shop", kind="Ingress", name="web", host="new.example.com", reason="PolicyRefused", was_served="false"}
        values: 1x40
      - series: aws_acm_issuer_host_not_served{job="aws-acm-issuer-metrics", namespace="shop", kind="Ingress", name="web", host="mended.example.com", reason="RecordNotResolving", was_served="false"}
        values: 1x20 stale
    alert_rule_test:
      - {alertname: AWSACMHostDown, eval_time: 1m}
      - alertname: AWSACMHostDown
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, kind: Ingress, name: web, host: down.example.com}
            exp_annotations:
              summary: down.example.com of Ingress shop/web no longer gets a valid certificate.
              runbook_url: https://example.com/#a-host-is-not-served
      - {alertname: AWSACMHostNeverServed, eval_time: 29m}
      - alertname: AWSACMHostNeverServed
        eval_time: 31m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, kind: Ingress, name: web, host: new.example.com}
            exp_annotations:
              summary: new.example.com of Ingress shop/web has never got a valid certificate.
              runbook_url: https://example.com/#a-host-is-not-served

  - name: a host stays at risk
    interval: 1m
    input_series:
      - series: aws_acm_issuer_host_at_risk{job="aws-acm-issuer-metrics", namespace="shop", kind="Ingress", name="web", host="risky.example.com", reason="RenewalBlocked"}
        values: 1x20
      - series: aws_acm_issuer_host_at_risk{job="aws-acm-issuer-metrics", namespace="shop", kind="Ingress", name="web", host="mended.example.com", reason="NotRenewed"}
        values: 1x10 stale
    alert_rule_test:
      - {alertname: AWSACMHostAtRisk, eval_time: 14m}
      - alertname: AWSACMHostAtRisk
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, kind: Ingress, name: web, host: risky.example.com}
            exp_annotations:
              summary: risky.example.com of Ingress shop/web is served today, and will not stay so.
              runbook_url: https://example.com/#a-host-is-at-risk

  - name: load balancers fill up
    interval: 1m
    input_series:
      - series: aws_acm_issuer_load_balancer_certificates{job="aws-acm-issuer-metrics", kind="IngressGroup", name="shared"}
        values: 21x20
      - series: aws_acm_issuer_load_balancer_quota{job="aws-acm-issuer-metrics", kind="IngressGroup", name="shared"}
        values: 24x20
      - series: aws_acm_issuer_load_balancer_certificates{job="aws-acm-issuer-metrics", namespace="shop", kind="Gateway", name="full"}
        values: 24x20
      - series: aws_acm_issuer_load_balancer_quota{job="aws-acm-issuer-metrics", namespace="shop", kind="Gateway", name="full"}
        values: 24x20
      - series: aws_acm_issuer_load_balancer_certificates{job="aws-acm-issuer-metrics", namespace="shop", kind="Ingress", name="roomy"}
        values: 19x20
      - series: aws_acm_issuer_load_balancer_quota{job="aws-acm-issuer-metrics", namespace="shop", kind="Ingress", name="roomy"}
        values: 24x20
      - series: aws_acm_issuer_load_balancer_certificates{job="aws-acm-issuer-metrics", namespace="shop", kind="Service", name="single"}
        values: 1x20
      - series: aws_acm_issuer_load_balancer_quota{job="aws-acm-issuer-metrics", namespace="shop", kind="Service", name="single"}
        values: 1x20
    alert_rule_test:
      - {alertname: AWSACMLoadBalancerNearlyFull, eval_time: 14m}
      - alertname: AWSACMLoadBalancerNearlyFull
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, kind: IngressGroup, name: shared}
            exp_annotations:
              summary: The load balancer of IngressGroup shared has used 87.5% of its places for certificates.
              runbook_url: https://example.com/#a-load-balancer-is-nearly-full
          - exp_labels: {severity: warning, namespace: shop, kind: Gateway, name: full}
            exp_annotations:
              summary: The load balancer of Gateway shop/full has used 100% of its places for certificates.
              runbook_url: https://example.com/#a-load-balancer-is-nearly-full

  - name: the leader goes
    interval: 1m
    input_series:
      - series: aws_acm_issuer_certificates{job="aws-acm-issuer-metrics", mode="free", state="Issued"}
        values: 0x20 stale
    alert_rule_test:
      - {alertname: AWSACMControllerDown, eval_time: 30m}
      - alertname: AWSACMControllerDown
        eval_time: 32m
        exp_alerts:
          - exp_labels: {severity: critical, job: aws-acm-issuer-metrics}
            exp_annotations:
              summary: No replica of aws-acm-issuer is leading, so no Secret is issued or renewed.
              runbook_url: https://example.com/#the-controller-is-down

  - name: an issuer stays unready through a change of leader
    interval: 1m
    input_series:
      - series: aws_acm_issuer_issuer_ready{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="bad", pod="a"}
        values: 0x9 stale
      - series: aws_acm_issuer_issuer_ready{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="bad", pod="b"}
        values: _x10 0x20
      - series: aws_acm_issuer_issuer_ready{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="good", pod="b"}
        values: 1x30
    alert_rule_test:
      - {alertname: AWSACMIssuerNotReady, eval_time: 14m}
      - alertname: AWSACMIssuerNotReady
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, kind: AWSACMClusterIssuer, name: bad}
            exp_annotations:
              summary: AWSACMClusterIssuer bad is not ready.
              runbook_url: https://example.com/#an-issuer-is-not-ready

  - name: a certificate stays unready while its reason changes
    interval: 1m
    input_series:
      - series: aws_acm_issuer_certificate_not_ready{job="aws-acm-issuer-metrics", namespace="shop", secret="stuck", reason="Validating"}
        values: 1x29 stale
      - series: aws_acm_issuer_certificate_not_ready{job="aws-acm-issuer-metrics", namespace="shop", secret="stuck", reason="ZoneNotDelegated"}
        values: _x30 1x40
      - series: aws_acm_issuer_certificate_not_ready{job="aws-acm-issuer-metrics", namespace="shop", secret="slow", reason="Validating"}
        values: 1x40 stale
    alert_rule_test:
      - {alertname: AWSACMCertificateNotReady, eval_time: 59m}
      - alertname: AWSACMCertificateNotReady
        eval_time: 61m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, secret: stuck}
            exp_annotations:
              summary: The certificate for shop/stuck has not been ready for an hour.
              runbook_url: https://example.com/#a-certificate-is-not-ready

  - name: a renewal stays blocked
    interval: 1m
    input_series:
      - series: aws_acm_issuer_certificate_renewal_blocked{job="aws-acm-issuer-metrics", namespace="shop", secret="stuck", reason="AccessDenied"}
        values: 1x70
      - series: aws_acm_issuer_certificate_renewal_blocked{job="aws-acm-issuer-metrics", namespace="shop", secret="mended", reason="AccessDenied"}
        values: 1x40 stale
    alert_rule_test:
      - {alertname: AWSACMRenewalBlocked, eval_time: 59m}
      - alertname: AWSACMRenewalBlocked
        eval_time: 61m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, secret: stuck}
            exp_annotations:
              summary: The certificate for shop/stuck still serves, but cannot be renewed.
              runbook_url: https://example.com/#a-renewal-is-blocked

  - name: the last seven days begin after an hour
    interval: 1m
    input_series:
      - series: aws_acm_issuer_certificate_expiration_timestamp_seconds{job="aws-acm-issuer-metrics", namespace="shop", secret="old"}
        values: 608400+0x90
      - series: aws_acm_issuer_certificate_expiration_timestamp_seconds{job="aws-acm-issuer-metrics", namespace="shop", secret="renewed"}
        values: 608400+0x65 9000000+0x25
    alert_rule_test:
      - {alertname: AWSACMCertificateExpiring, eval_time: 74m}
      - alertname: AWSACMCertificateExpiring
        eval_time: 77m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, secret: old}
            exp_annotations:
              summary: A certificate in ACM for shop/old expires within 7 days, or has expired.
              runbook_url: https://example.com/#a-certificate-is-about-to-expire

  - name: one operation is denied
    interval: 1m
    input_series:
      - series: aws_acm_issuer_aws_calls_total{job="aws-acm-issuer-metrics", service="acm", operation="ExportCertificate", result="AccessDenied"}
        values: 0+1x40
      - series: aws_acm_issuer_aws_calls_total{job="aws-acm-issuer-metrics", service="acm", operation="DescribeCertificate", result="NotFound"}
        values: 0+5x40
      - series: aws_acm_issuer_aws_calls_total{job="aws-acm-issuer-metrics", service="acm", operation="ListCertificates", result="Throttled"}
        values: 0+1x40
      - series: aws_acm_issuer_aws_calls_total{job="aws-acm-issuer-metrics", service="acm", operation="ListCertificates", result="Success"}
        values: 0+9x40
    alert_rule_test:
      - {alertname: AWSACMCallsFailing, eval_time: 29m}
      - alertname: AWSACMCallsFailing
        eval_time: 32m
        exp_alerts:
          - exp_labels: {severity: warning, service: acm, operation: ExportCertificate}
            exp_annotations:
              summary: Over a quarter of the calls to acm:ExportCertificate fail.
              runbook_url: https://example.com/#calls-to-aws-fail

  - name: spending nears a limit
    interval: 1m
    input_series:
      - series: aws_acm_issuer_issuer_usage{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="acm", limit="billedNamesPerDay"}
        values: 39x9 45x10
      - series: aws_acm_issuer_issuer_limit{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="acm", limit="billedNamesPerDay"}
        values: 50x20
      - series: aws_acm_issuer_issuer_usage{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="free-only", limit="billedNamesPerDay"}
        values: 0x20
      - series: aws_acm_issuer_issuer_limit{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="free-only", limit="billedNamesPerDay"}
        values: 0x20
    alert_rule_test:
      - {alertname: AWSACMIssuerNearLimit, eval_time: 14m}
      - alertname: AWSACMIssuerNearLimit
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, kind: AWSACMClusterIssuer, name: acm, limit: billedNamesPerDay}
            exp_annotations:
              summary: AWSACMClusterIssuer acm has used 90% of limits.billedNamesPerDay.
              runbook_url: https://example.com/#an-issuer-is-near-its-limit

  - name: leftovers stay for a day
    interval: 1m
    input_series:
      - series: aws_acm_issuer_issuer_leftovers{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="acm", reason="InUse"}
        values: 2x1450
      - series: aws_acm_issuer_issuer_leftovers{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="tidy", reason="InUse"}
        values: 1x600 stale
    alert_rule_test:
      - {alertname: AWSACMLeftovers, eval_time: 23h59m}
      - alertname: AWSACMLeftovers
        eval_time: 24h1m
        exp_alerts:
          - exp_labels: {severity: info, kind: AWSACMClusterIssuer, name: acm}
            exp_annotations:
              summary: AWSACMClusterIssuer acm cannot delete certificates that nothing wants.
              runbook_url: https://example.com/#certificates-are-left-over

  - name: two namespaces spend most of a budget, and another issuer has none
    interval: 1m
    input_series:
      - series: aws_acm_issuer_issuer_monthly_spend_usd{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="acm", certificate_namespace="shop"}
        values: 70x20
      - series: aws_acm_issuer_issuer_monthly_spend_usd{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="acm", certificate_namespace="blog"}
        values: 7x9 14x10
      - series: aws_acm_issuer_issuer_monthly_budget_usd{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="acm"}
        values: 100x20
      - series: aws_acm_issuer_issuer_monthly_spend_usd{job="aws-acm-issuer-metrics", kind="AWSACMClusterIssuer", name="other", certificate_namespace="shop"}
        values: 700x20
    alert_rule_test:
      - {alertname: AWSACMIssuerNearBudget, eval_time: 14m}
      - alertname: AWSACMIssuerNearBudget
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, kind: AWSACMClusterIssuer, name: acm}
            exp_annotations:
              summary: AWSACMClusterIssuer acm has spent about 84% of limits.monthlyBudgetUSD.
              runbook_url: https://example.com/#an-issuer-is-near-its-budget

  - name: an attachment stays not ready, while its reason changes
    interval: 1m
    input_series:
      - series: aws_acm_issuer_attachment_not_ready{job="aws-acm-issuer-metrics", namespace="shop", name="web", secret="tls", reason="NoCertificate"}
        values: 1x30 stale
      - series: aws_acm_issuer_attachment_not_ready{job="aws-acm-issuer-metrics", namespace="shop", name="web", secret="tls", reason="NoConsent"}
        values: _x30 1x40
    alert_rule_test:
      - {alertname: AWSACMAttachmentNotReady, eval_time: 59m}
      - alertname: AWSACMAttachmentNotReady
        eval_time: 61m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, name: web, secret: tls}
            exp_annotations:
              summary: The attachment shop/web cannot keep the certificate of the Secret tls on its target.
              runbook_url: https://example.com/#an-attachment-is-not-ready

  - name: requests near the yearly quota, and imports do not
    interval: 1m
    input_series:
      - series: aws_acm_issuer_yearly_quota_used{job="aws-acm-issuer-metrics", account="111122223333", region="us-east-1", quota="request"}
        values: 3999x9 4000x10
      - series: aws_acm_issuer_yearly_quota_used{job="aws-acm-issuer-metrics", account="111122223333", region="us-east-1", quota="import"}
        values: 3999x20
    alert_rule_test:
      - {alertname: AWSACMNearYearlyQuota, eval_time: 14m}
      - alertname: AWSACMNearYearlyQuota
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, account: "111122223333", region: us-east-1, quota: request}
            exp_annotations:
              summary: This install has used about 4000 of the 5000 requests a year of account 111122223333 in us-east-1.
              runbook_url: https://example.com/#the-yearly-quota-is-nearly-used

  - name: a leftover has no issuer for a day
    interval: 1m
    input_series:
      - series: aws_acm_issuer_leftovers_without_issuer{job="aws-acm-issuer-metrics", account="111122223333", region="us-east-1", reason="AccessDenied"}
        values: 1x1450
    alert_rule_test:
      - {alertname: AWSACMLeftoversWithoutIssuer, eval_time: 23h59m}
      - alertname: AWSACMLeftoversWithoutIssuer
        eval_time: 24h1m
        exp_alerts:
          - exp_labels: {severity: info, account: "111122223333", region: us-east-1}
            exp_annotations:
              summary: Account 111122223333 has certificates in us-east-1 that nothing wants and no issuer can delete.
              runbook_url: https://example.com/#certificates-are-left-over
