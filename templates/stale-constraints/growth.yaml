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
- name: the extended trial
  action: Give prospective customers an extended trial
  gain: raised conversions to paid plans
  harm: inflated hosting costs
  remedy: trial usage was capped
- name: the onboarding call
  action: Book an onboarding call with every new account
  gain: improved early retention
  harm: lengthened support queues
  remedy: a separate team took over the calls
- name: the win-back campaign
  action: Email a win-back campaign to former subscribers
  gain: boosted reactivations
  harm: drove up spam complaints
  remedy: the mailing list was cleaned
- name: the annual billing offer
  action: Put an annual billing offer to monthly subscribers
  gain: reduced cancellations
  harm: increased payment disputes
  remedy: a confirmation screen was added
- name: the upgrade prompt
  action: Show an upgrade prompt inside the product
  gain: lifted premium subscriptions
  harm: depressed daily usage
  remedy: the prompt was moved out of the editor
- name: the reseller programme
  action: Open a reseller programme to regional consultancies
  gain: grew new bookings
  harm: eroded direct sales
  remedy: sales territories were separated
- name: the pause option
  action: Add a pause option to the cancellation page
  gain: lowered churn
  harm: reduced monthly cash receipts
  remedy: pauses were limited to one a year
- name: the payment retry service
  action: Switch on a payment retry service for declined cards
  gain: cut involuntary lapses
  harm: raised card processing fees
  remedy: a flat fee was agreed with the processor
- name: the integration marketplace
  action: Launch an integration marketplace for partner apps
  gain: increased active seats
  harm: worsened service downtime
  remedy: partner traffic was given its own servers
- name: the starter plan
  action: Introduce a starter plan for small teams
  gain: expanded the subscriber base
  harm: shrank standard plan revenue
  remedy: eligibility was restricted to new customers
