title: Saturday coderetreat
lunch: { after: 3, minutes: 60 }
rounds:
  - { templates: free, pairs: ends }
  - ping-pong
  - baby-steps
  - twist
  - mob twist
