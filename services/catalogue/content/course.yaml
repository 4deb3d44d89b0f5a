# The course itself. Its status, access and price are set in the back office.
title: AI Business Growth Mastery
description: >-
  A practical course for people who run a business. Learn what AI can do and where it goes wrong,
  put it to work in marketing, sales, support and operations, and measure whether it pays.
sequential: false
extras:
  assessment: true
  tools: true
  calculators: true
  caseStudies: true
  services: true
  onboarding: true
