- name: the targeted discount
  action: Offer a targeted discount to lapsing accounts
  gain: lifted renewals
  harm: cut revenue per account
  remedy: a minimum term was added
- name: the referral scheme
  action: Run a referral scheme that rewards customers for introductions
  gain: increased paid sign-ups
  harm: pushed up fraudulent claims
  remedy: identity checks were introduced
- name: the money-back guarantee
  action: Offer prospective customers a money-back guarantee
  gain: raised conversions to paid plans
  harm: pushed up refund costs
  remedy: refunds were limited to the first month
- name: the onboarding service
  action: Provide an onboarding service for every new account
  gain: improved early retention
  harm: lengthened support queues
  remedy: a separate team took over the onboarding work
- name: the win-back campaign
  action: Run a win-back campaign aimed at former subscribers
  gain: boosted reactivations
  harm: drove up spam complaints
  remedy: the mailing list was cleaned
- name: the annual billing offer
  action: Send an annual billing offer to monthly subscribers
  gain: reduced cancellations
  harm: increased payment disputes
  remedy: a confirmation screen was added
- name: the upgrade prompt
  action: Show an upgrade prompt inside the product
  gain: lifted premium subscriptions
  harm: reduced daily usage
  remedy: the prompt was moved out of the editor
- name: the reseller programme
  action: Open a reseller programme to regional consultancies
  gain: increased new bookings
  harm: eroded direct sales
  remedy: sales territories were separated
- name: the pause option
  action: Add a pause option to the cancellation page
  gain: lowered churn
  harm: reduced monthly cash receipts
  remedy: pauses were limited to one a year
- name: the payment retry service
  action: Switch on a payment retry service for declined cards
  gain: cut failed renewals
  harm: raised card processing fees
  remedy: a flat fee was agreed with the processor
- name: the integration marketplace
  action: Launch an integration marketplace for partner apps
  gain: increased the number of active users
  harm: increased service downtime
  remedy: partner traffic was given its own servers
- name: the starter plan
  action: Introduce a starter plan for small teams
  gain: increased subscriber numbers
  harm: reduced revenue from the standard plan
  remedy: eligibility was restricted to new customers
