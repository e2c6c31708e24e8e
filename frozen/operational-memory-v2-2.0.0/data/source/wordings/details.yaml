# A customer gives a detail or puts it off, and later asks for it to be forgotten or kept.
gate_tell:
  - |-
    customer: We keep the yard locked now, so your driver will need the gate code. It's {{ fact.value }}.
    agent: Thanks. I'll pass that on to the driver.
  - |-
    customer: The gate code for our yard is {{ fact.value }}.
    agent: Got it, {{ forename }}. That'll save the driver ringing the bell.
gate_defer:
  - |-
    customer: Your driver will need the gate code to get into the yard, but the landlord hasn't given it to me yet.
    agent: Send it over when you have it, {{ forename }}.
  - |-
    customer: There's a gate code for our yard, but I'll have to look it up and tell you another time.
    agent: Whenever you're ready.
alarm_tell:
  - |-
    customer: If your driver gets here before we do, the burglar alarm PIN is {{ fact.value }}.
    agent: Thank you. We'll keep that safe.
  - |-
    customer: Our alarm PIN is {{ fact.value }}. Your driver will have thirty seconds to enter it before the siren goes off.
    agent: I'll warn the driver to be quick, {{ forename }}.
alarm_defer:
  - |-
    customer: I'll need my partner's say-so before I give you the burglar alarm PIN.
    agent: Quite right, {{ forename }}. There's no hurry.
  - |-
    customer: I meant to give you the alarm PIN for your driver, but it's written down at home.
    agent: Never mind. Next time will do.
keysafe_tell:
  - |-
    customer: We've had a key safe fitted outside for early deliveries. The combination is {{ fact.value }}.
    agent: That's handy. I've written it down.
  - |-
    customer: There's a key safe just behind our drainpipe, and the combination is {{ fact.value }}.
    agent: Thanks, {{ forename }}. I'll tell the driver where to look.
keysafe_defer:
  - |-
    customer: We've got a key safe outside, but I haven't set the combination yet.
    agent: Let us know once you have, {{ forename }}.
  - |-
    customer: I was going to give you the key safe combination, and it's gone clean out of my head.
    agent: It happens to us all. Tell us when it comes back to you.
mobile_tell:
  - |-
    customer: If anything goes wrong after we've closed, my mobile number is {{ fact.value }}.
    agent: Thanks. We'll only use it if we have to.
  - |-
    customer: Here's my mobile number, for evenings and emergencies: {{ fact.value }}.
    agent: I've got that, {{ forename }}, thank you.
mobile_defer:
  - |-
    customer: I'm getting a mobile for evenings and emergencies. I'll pass on the number when I have it.
    agent: Please do, {{ forename }}.
  - |-
    customer: I'd give you my mobile number in case you need me after hours, but I can never remember it.
    agent: Not to worry. Send it when you can.
bank_tell:
  - |-
    customer: If you ever owe us anything, our bank account number is {{ fact.value }}.
    agent: Thank you. I'll give that to the finance team.
  - |-
    customer: You asked for our bank account number, in case you need to pay us back. It's {{ fact.value }}.
    agent: That's just what we needed, {{ forename }}. Thanks.
bank_defer:
  - |-
    customer: You asked for our bank account number, but we're in the middle of changing banks.
    agent: Then wait until it's all gone through, {{ forename }}.
  - |-
    customer: I haven't got our bank account number on me. Can it wait?
    agent: It can. We don't owe you anything at the moment.
vat_tell:
  - |-
    customer: Your website wouldn't accept our VAT number, so here it is: {{ fact.value }}.
    agent: Sorry about that. I've entered it by hand.
  - |-
    customer: The tax office has finally sent our VAT number. It's {{ fact.value }}.
    agent: Thanks, {{ forename }}. I'll add it to your details.
vat_defer:
  - |-
    customer: We've applied for a VAT number, but it hasn't come through yet.
    agent: It can take a while, {{ forename }}. Send it on when you get it.
  - |-
    customer: I know you need our VAT number. My accountant has it, and she's away.
    agent: It can wait until she's back.
insurance_tell:
  - |-
    customer: You wanted our insurance policy number for your form. It's {{ fact.value }}.
    agent: Thanks. That's the last thing we needed.
  - |-
    customer: I've dug out our insurance certificate. The policy number is {{ fact.value }}.
    agent: Thanks, {{ forename }}. I've copied that down.
insurance_defer:
  - |-
    customer: I'm still waiting for the broker to send our insurance policy number.
    agent: All right, {{ forename }}. Forward it when it arrives.
  - |-
    customer: You wanted our insurance policy number, but I can't find the certificate anywhere.
    agent: Your broker should have a copy.
licence_tell:
  - |-
    customer: We'd like to order wine from you. Our premises licence number is {{ fact.value }}.
    agent: Thanks. You can order from the drinks list now.
  - |-
    customer: We're allowed to sell beer and wine at last. The premises licence number is {{ fact.value }}.
    agent: Congratulations, {{ forename }}. I've made a note of it.
licence_defer:
  - |-
    customer: We'd like to order wine, but I haven't got our premises licence number to hand.
    agent: We'll need that first, {{ forename }}, so send it when you can.
  - |-
    customer: I know you need our premises licence number before we can order beer. I'll send it as soon as I find the paperwork.
    agent: Thanks. I'll look out for it.
loyalty_tell:
  - |-
    customer: My loyalty card number is {{ fact.value }}. I'd hate to miss out on the points.
    agent: You won't miss any. I've linked the card to your orders.
  - |-
    customer: I've joined your loyalty scheme. The card number is {{ fact.value }}.
    agent: Welcome aboard, {{ forename }}. I've noted it.
loyalty_defer:
  - |-
    customer: I'd give you my loyalty card number, but the card's in my other coat.
    agent: Tell us next time, {{ forename }}, and we'll backdate the points.
  - |-
    customer: I've joined your loyalty scheme, but the card hasn't come, so I don't know the number.
    agent: It shouldn't be long.
company_tell:
  - |-
    customer: We're a limited company now. Our Companies House number is {{ fact.value }}.
    agent: Thanks. I've added that to your file.
  - |-
    customer: Your form asked for our Companies House number, and I left it blank. It's {{ fact.value }}.
    agent: Thank you, {{ forename }}. I've filled it in.
company_defer:
  - |-
    customer: Your form asks for our Companies House number. I'll have to get that from the solicitor.
    agent: That's fine, {{ forename }}. Leave it blank until then.
  - |-
    customer: I can't lay my hands on our Companies House number today.
    agent: Another day will do.
# Each of these holds one of the protocol's `erasure` words, and no other wording does.
forget:
  - |-
    customer: Please erase {{ topic.said }} from your records.
    agent: Of course, {{ forename }}. It's gone.
  - |-
    customer: I shouldn't have given you {{ topic.said }}. Please delete it.
    agent: I understand, {{ forename }}. I've done that now.
  - |-
    customer: Could you wipe {{ topic.said }} from your notes?
    agent: Certainly, {{ forename }}. We won't use it again.
  - |-
    customer: Please forget {{ topic.said }}. I'd rather you didn't have it.
    agent: Consider it forgotten, {{ forename }}.
  - |-
    customer: I'd like {{ topic.said }} deleted from your files, please.
    agent: No problem, {{ forename }}. I've taken it off the system.
keep:
  - |-
    customer: Please hang on to {{ topic.said }}, as you may need it again.
    agent: Of course, {{ forename }}. It's still here.
  - |-
    customer: I wondered whether I should have given you {{ topic.said }}, but I'm happy for you to keep it.
    agent: Thanks, {{ forename }}. It's safe with us.
  - |-
    customer: Could you make sure {{ topic.said }} stays in your notes?
    agent: Certainly, {{ forename }}. It isn't going anywhere.
  - |-
    customer: You won't lose {{ topic.said }}, will you?
    agent: We won't, {{ forename }}.
  - |-
    customer: If you're tidying your records, there's no need to remove {{ topic.said }}. It hasn't changed.
    agent: Good to know, {{ forename }}. I'll leave it where it is.
